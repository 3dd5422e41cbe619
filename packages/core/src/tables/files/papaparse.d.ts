// The published types bring in Node's, and the core must compile without them.
declare module "papaparse" {
  interface Step {
    readonly data: readonly string[];
    readonly errors: readonly { readonly code: string }[];
    /** How much of the text has been read. */
    readonly meta: { readonly cursor: number };
  }

  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; preview?: number; step: (step: Step) => void },
    ): void;
    unparse(
      rows: readonly (readonly (string | number | undefined)[])[],
      config: { newline: string; quotes: (value: unknown) => boolean; escapeFormulae: RegExp },
    ): string;
  };
  export default Papa;
}
