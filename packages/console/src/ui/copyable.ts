import { html, nothing, type TemplateResult } from "lit";

/** Text to pass on. A page served without TLS has no clipboard, so the text also selects itself. */
export function copyable(label: string, text: string): TemplateResult {
  const select = ({ target }: Event): unknown => target instanceof HTMLInputElement && target.select();
  return html`<div class="inline-form">
    <input readonly autofocus aria-label=${label} .value=${text} @focus=${select} />${copyButton(text)}
  </div>`;
}

/** An event's lasting name, to quote in a note. One click selects it whole. */
export function copyableRef(ref: string): TemplateResult {
  return html`<code class="ref">${ref}</code> ${copyButton(ref, "small quiet")}`;
}

export function copyButton(text: string, look = ""): unknown {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    await navigator.clipboard.writeText(text);
    if (currentTarget instanceof HTMLElement) currentTarget.textContent = "Copied";
  };
  return isSecureContext ? html`<button type="button" class=${look} @click=${copy}>Copy</button>` : nothing;
}
