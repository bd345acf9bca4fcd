import { button, downloaded, expect, pit, test } from "./fixtures";

test("an iPhone can choose a record and keep its name, and a limit of Aualé's is told", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("oware.analysis.v1", '{"engine":false}');
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      document.body.dataset.saved = (blob as Blob).type;
      return create(blob);
    };
  });
  await page.goto("/analysis");
  await expect(pit(page, "A")).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "hello");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  const picker = page.locator("[type=file]");
  // An iPhone greys out the files of an extension that it does not know, even a listed one.
  await expect(picker).not.toHaveAttribute("accept");
  const circle = '[Variant "Oware Traditional"][FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"] FfAaBbCcDdEeF';
  await picker.setInputFiles({ name: "circle.ogn", mimeType: "application/octet-stream", buffer: Buffer.from(circle) });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "More").click();
  expect(await downloaded(button(page, "Download OGN"))).toContain("7. F");
  await expect(page.locator("body")).toHaveAttribute("data-saved", "application/octet-stream");
  await expect(page.getByText("Aualé will not open this game")).toBeVisible();
});
