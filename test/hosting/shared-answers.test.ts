import { createApi } from "@silvercord/server/http/api";
import { runHere } from "@silvercord/server/jobs/runner";
import { expect, test, vi } from "vitest";
import { heraldsCampaign, requestFor } from "../support/api.ts";

test("consoles share an answer, unless the log has moved on or one of them may know more", async () => {
  const api = await heraldsCampaign();
  const runner = vi.fn((job, watcher) => runHere(api.runtime, job, watcher));
  const app = createApi(api.runtime, runner);
  const invite = async (name: string, role: string) => (await api.run(`invite ${name} --role ${role}`)).token;
  const [dm, one, other] = [
    await invite("Second", "dm"),
    await invite("One", "player"),
    await invite("Other", "player"),
  ];
  const storyFor = async (token: string) => {
    const headers = { Authorization: `Bearer ${token}` };
    return (await app.request(`/api/${requestFor("story").path}`, { headers }, {})).text();
  };

  await api.run("note POISON --secret");
  const [forDm, forOne, forOther] = await Promise.all([dm, one, other].map(storyFor));
  expect(runner).toHaveBeenCalledTimes(2);
  expect(forDm).toContain("POISON");
  expect(forOne).not.toContain("POISON");
  expect(forOther).toBe(forOne);

  await api.run("note PURSE --secret", { token: one });
  for (const readers of [
    [one, other],
    [other, one],
  ]) {
    await api.run("roll d6");
    const told = await Promise.all(readers.map(storyFor));
    expect(told.map((text) => text.includes("PURSE"))).toEqual(readers.map((token) => token === one));
  }
});
