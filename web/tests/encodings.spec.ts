import { expect, test } from "@playwright/test";
import { readText } from "../src/lib/files";

test("an uploaded file reads the same in every encoding", async () => {
  const text = "№1 на D4\nщит";
  const crlf = text.replace("\n", "\r\n");
  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${crlf}`),
    utf16(`\ufeff${crlf}`),
    utf16(`\ufeff${text}`).swap16(),
    utf16(crlf),
    utf16(text).swap16(),
    Buffer.from("\xb91 \xed\xe0 D4\r\xf9\xe8\xf2", "latin1"),
  ];
  for (const bytes of files) {
    expect(await readText(new Blob([new Uint8Array(bytes)]))).toBe(text);
  }
});
