import { html, type TemplateResult } from "lit";
import { titleOf } from "../commands/labels.ts";
import { commandForm, offer } from "../commands/open.ts";

/** A calculator that answers as it is filled in. Where the chart can be rolled, one click puts that on the record. */
export function chartPage(name: string): TemplateResult {
  const check = name.replace(/^lookup /, "check ");
  return html`<h2>${titleOf(name)}</h2>
    ${commandForm({
      name,
      answersAtOnce: true,
      beside: (values) =>
        check === name
          ? ["add", "set", "remove", "import", "export"].map((verb) =>
              offer(`creature ${verb}`, undefined, verb === "set" || verb === "remove" ? { values } : {}),
            )
          : offer(check, "Roll it", { values }),
    })}`;
}
