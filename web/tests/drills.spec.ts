import { button, expect, expectAccessible, expectFits, playablePits, sow, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 640 } });

test("a drill judges each move, survives a reload, and can be won", async ({ page, consoleErrors }) => {
  const asked = { seeds: 6, goal: "win", luck: 1, moves: "" };
  await page.goto(`/drills?${new URLSearchParams(asked as never)}`);
  await playablePits(page).first().waitFor({ timeout: 60_000 });
  consoleErrors.length = 0; // a new server is busy until it has its tables
  const step = async () => {
    const moves = new URL(page.url()).searchParams.get("moves");
    const ask = () => page.request.post("/api/drills", { data: { ...asked, moves } });
    await expect.poll(async () => (await ask()).ok(), { timeout: 60_000 }).toBe(true);
    return (await ask()).json();
  };
  const status = page.getByRole("status");
  const wrong = (await step()).verdicts.find((said: { verdict: string } | null) => said && said.verdict !== "keeps");
  await sow(page, wrong.moves[0].letter);
  await expect(status).toContainText(wrong.text);
  await expectFits(page);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await expect(status).toContainText((await step()).idea);
  await expect(button(page, "Which pit?")).toBeVisible();
  for (let moves = 0, verdict = "keeps"; verdict === "keeps"; moves++) {
    if (moves === 1) await page.reload();
    await playablePits(page).first().waitFor();
    const { hint, verdicts } = await step();
    await sow(page, verdicts[hint].moves[0].letter);
    await expect(status).toContainText(verdicts[hint].text);
    verdict = verdicts[hint].verdict;
    if (verdict === "keeps") await expect(page).toHaveURL(new RegExp(`moves=\\w{${2 * moves + 2}}$`));
  }
  await expect(status).toContainText("You did it");
});
