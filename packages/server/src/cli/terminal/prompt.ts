import { createInterface, type Interface } from "node:readline";
import { harmless } from "./text.ts";

/** Asks on standard error, so that standard output holds only the answer. Replies can be piped in. */
export class Prompt {
  #reader: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;

  /** Undefined when the input has ended, or on Ctrl-C. */
  async ask(question: string): Promise<string | undefined> {
    this.#reader ??= createInterface({ input: process.stdin, output: process.stderr, terminal: false });
    this.#lines ??= this.#reader[Symbol.asyncIterator]();
    const giveUp = (): void => this.close();
    process.once("SIGINT", giveUp);
    process.stderr.write(harmless(question));
    const reply = await this.#lines.next().finally(() => process.off("SIGINT", giveUp));
    if (reply.done || !process.stdin.isTTY) process.stderr.write("\n");
    return reply.done ? undefined : reply.value.trim();
  }

  close(): void {
    this.#reader?.close();
  }
}
