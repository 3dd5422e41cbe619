// One member in a process of their own: sends numbered commands, several at once, and prints each answer.
const [url, token, name, count, role] = process.argv.slice(2);
const AT_ONCE = 5;

/** @type {(index: number) => [string, object]} */
function commandFor(index) {
  const mark = `${name}-${index}`;
  if (role === "dm" && index % 3 === 0) return ["note", { text: `secret ${mark}`, secret: true }];
  return index % 2 === 0
    ? ["note", { text: `open ${mark}` }]
    : ["roll", { dice: "3d6", for: `open ${mark}` }];
}

/** @type {(index: number) => Promise<string>} */
async function send(index) {
  const [command, input] = commandFor(index);
  const response = await fetch(`${url}/api/campaigns/-/timelines/-/commands/${command}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Idempotency-Key": `${name}-${index}` },
    body: JSON.stringify({ input }),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
  return answer;
}

let next = 0;
await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    while (next < Number(count)) {
      const index = next++;
      // Every tenth goes twice, as it would from a client that missed the answer.
      const answers = await Promise.all(index % 10 === 0 ? [send(index), send(index)] : [send(index)]);
      console.log(JSON.stringify({ mark: `${name}-${index}`, answers }));
    }
  }),
);
