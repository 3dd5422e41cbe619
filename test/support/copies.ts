import { type Api, type Extras, openApi } from "./api.ts";
import { readLine } from "./service.ts";

export async function exportOf(api: Api, extras?: Extras, query = "") {
  return (await api.request(`campaigns/-/export${query}`, extras)).text();
}

/** The campaign on a laptop: exported, and imported into a database of its own. */
export async function copyOf(api: Api, extras?: Extras, laptop = openApi(), query = "") {
  const imported = await laptop.request(
    "import",
    {},
    { method: "POST", body: await exportOf(api, extras, query) },
  );
  if (!imported.ok) throw new Error(await imported.text());
  return laptop;
}

/** The request that merges a file, with flags as they would be typed. */
export function mergeRequest(body: string | Uint8Array, flags = "", { yes, attended }: Extras = {}) {
  const fields = { file: "laptop.jsonl", ...readLine(`merge ${flags}`.trim()).input, yes, attended };
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    [value ?? []].flat().map((each) => [key, String(each)]),
  );
  return {
    path: `campaigns/-/timelines/-/merge?${new URLSearchParams(pairs)}`,
    init: { method: "POST", body },
  };
}

/** Merges a copy, or an export of one. The answer is a problem if it was refused. */
export async function tryToMerge(api: Api, from: Api | string, flags = "", extras: Extras = {}) {
  const { path, init } = mergeRequest(typeof from === "string" ? from : await exportOf(from), flags, extras);
  return (await api.request(path, extras, init)).json();
}

export async function mergeInto(api: Api, from: Api | string, flags = "", extras: Extras = {}) {
  const answer = await tryToMerge(api, from, flags, extras);
  if (answer.detail) throw new Error(`The merge was refused: ${answer.detail}`);
  return answer;
}

/** A party's story, with dates and dice, and without what only says where it stands in the log. */
export async function storyOf(api: Api, party: string, extras?: Extras) {
  const { story } = await api.run(`log --all --party "${party}"`, extras);
  return story
    .filter(({ text }) => !/^Game session \d+/.test(text))
    .map(({ date, text, rolls }) => [date, text, ...rolls.map((roll) => roll.text)].join(" | "));
}
