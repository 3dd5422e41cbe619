import type { Page } from "playwright-core";

/** Puts `user` in the page, for tests that walk the whole catalogue. A round trip for each key would take minutes. */
export function addUser(page: Page) {
  return page.evaluate(() => {
    const send = fetch;
    const given = [];
    let waiting = 0;
    globalThis.fetch = async (url, init) => {
      waiting++;
      try {
        const response = await send(url, init);
        await response.clone().text();
        if (init?.headers?.["Idempotency-Key"]) given.push({ url, ok: response.ok });
        return response;
      } finally {
        waiting--;
      }
    };
    const tick = () => new Promise((resume) => setTimeout(resume));
    const until = async (find) => {
      while (!find()) await tick();
      return find();
    };
    const shown = (selector) => until(() => document.querySelector(selector));
    const type = async (control, text) => {
      control.value = text;
      for (const event of ["input", "change"]) control.dispatchEvent(new Event(event));
      await tick();
    };
    const quiet = async () => {
      for (let calm = 0; calm < 2; calm = waiting > 0 ? 0 : calm + 1) await tick();
    };
    const closeAll = async () => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      await until(() => !document.querySelector("dialog"));
    };
    const click = (target, detail) => {
      for (const event of ["mousedown", "click"])
        target.dispatchEvent(new MouseEvent(event, { detail, bubbles: true, cancelable: true }));
    };
    globalThis.user = {
      /** The commands that the page has sent, and had answered. */
      given,
      type,
      quiet,
      closeAll,
      click,
      /** Types a line into the palette, and gives its form once that has loaded. */
      async open(line) {
        await closeAll();
        (await shown(".find")).click();
        const search = await shown("sc-palette input");
        await type(search, line);
        search.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        return shown("dialog sc-form form[aria-busy=false]");
      },
      async api(path, input) {
        const init = input && { method: "POST", body: JSON.stringify({ input }) };
        return (await send(`api/campaigns/-/timelines/-/${path}`, init)).json();
      },
    };
  });
}
