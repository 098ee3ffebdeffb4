import { createRequire } from "node:module";

/** Reads the QR code off a screenshot, as a camera would, with a library that did not make it. */
export async function decodeQrCode(page) {
  const png = await page.getByRole("img", { name: /QR/ }).screenshot({ animations: "disabled" });
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, new Uint8Array(png));
  return createRequire(import.meta.url)("jsqr")(pixels, width, height)?.data;
}
