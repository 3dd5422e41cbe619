/** Makes a listener that is handed the text of the input, list or text area that it is on. */
export function withText(use: (text: string) => void): (event: Event) => void {
  return ({ target }) => {
    const isControl =
      target instanceof HTMLInputElement ||
      target instanceof HTMLSelectElement ||
      target instanceof HTMLTextAreaElement;
    if (isControl) use(target.value);
  };
}

/** Makes a listener for a form, which keeps the browser from sending it. */
export function onSubmit(
  submit: (fields: FormData, form: HTMLFormElement) => unknown,
): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement) submit(new FormData(event.target), event.target);
  };
}

/** Whether a key press is meant for a control that takes text or arrows of its own. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const controls = "input:not([type=checkbox], [type=range]), textarea, select";
  return target instanceof Element && target.matches(controls);
}
