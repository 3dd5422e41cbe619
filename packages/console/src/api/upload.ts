/** Posts a file as `fetch` would, which cannot tell how much of it has gone. */
export function upload(
  url: string,
  file: File,
  { headers, signal }: RequestInit,
  onUploaded: (share: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const sent = new XMLHttpRequest();
    sent.open("POST", url);
    new Headers(headers).forEach((value, name) => void sent.setRequestHeader(name, value));
    sent.upload.onprogress = ({ loaded, total }): void => onUploaded(loaded / total);
    sent.onload = (): void => resolve(new Response(sent.responseText, { status: sent.status }));
    sent.onerror = sent.onabort = reject;
    signal?.addEventListener("abort", () => sent.abort());
    sent.send(file);
  });
}
