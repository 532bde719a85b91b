/** How many bytes are looked at to tell the encoding. */
const SAMPLE = 65_536;

/** Without a mark, UTF-16 shows by its high bytes: 0 for spaces, digits and Latin letters, and 4 for Cyrillic. */
function evidentEncoding(bytes: Uint8Array): string | undefined {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" };
  const highs = (offset: number) => bytes.filter((byte, at) => at % 2 === offset && (byte === 0 || byte === 4)).length;
  const marked = marks[bytes.slice(0, 2).join()];
  if (marked) return marked;
  const [even, odd] = [highs(0), highs(1)];
  if ((even + odd) * 4 <= bytes.length) return undefined;
  return odd >= even ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array): string {
  const encoding = evidentEncoding(bytes.subarray(0, SAMPLE));
  try {
    return new TextDecoder(encoding ?? "utf-8", { fatal: !encoding }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1251, with the lines ended as the program ends them. */
export async function readText(file: Blob): Promise<string> {
  return decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n");
}

export function saveFile(name: string, content: Blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether the text was copied. A server on a home network has no HTTPS, and its pages no clipboard API. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}

export function canCopyPictures(): boolean {
  return typeof ClipboardItem !== "undefined";
}

/** Whether the PNG was copied. It is given as a promise, since only the press itself may begin the copying. */
export async function copyPicture(png: Promise<Blob>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch {
    return false;
  }
}
