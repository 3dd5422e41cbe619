import { type Api, type Extras, openApi } from "./api.ts";

const SHEET = "--class magic-user --level 18 --hp 60 --int 17 --save-magic 8 --system-shock 85";

/** One member's way of sending lines, with their own token. */
export function seatAt(api: Api, token: string) {
  const run = (line: string, extras?: Extras) => api.run(line, { token, ...extras });
  return {
    token,
    run,
    play: (lines: string[], extras?: Extras) => api.play(lines, { token, ...extras }),
    refusal: (line: string, extras?: Extras) => api.refusal(line, { token, ...extras }),
    /** The ref of the last event that a line writes. */
    refOf: async (line: string, extras?: Extras) => (await run(line, extras)).events.at(-1).ref,
    reads: async (line = "log --all") => (await run(line)).story.map(({ text }) => text),
  };
}

/** Red, Green and Blue each have a DM, a player, and a party of one: the Reds are Redfern, and so on. */
export async function threeTables(database?: string) {
  const api = openApi(database);
  await api.run("init Veil --seed tables");
  const invite = async (name: string, role: string) =>
    seatAt(api, (await api.run(`invite ${name} --role ${role}`)).token);
  const table = async (colour: string) => {
    const [dm, player] = [await invite(`${colour}-DM`, "dm"), await invite(`${colour}-player`, "player")];
    const [party, hero] = [`${colour}s`, `${colour}fern`];
    await dm.play([`character add ${hero} ${SHEET} --player ${colour}-player`, `party add ${party} ${hero}`]);
    return { dm, player, party, hero };
  };
  return { api, invite, red: await table("Red"), green: await table("Green"), blue: await table("Blue") };
}
