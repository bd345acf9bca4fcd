import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectFits,
  moveList,
  openGame,
  pit,
  sow,
  test,
} from "./fixtures";

// F harvests a and b, which gives South 25 seeds. C lets North harvest first.
const position = "2-2-1-0-0-2-2-2-0-0-0-2-19-16-S";
const blundered = `/review?rules=abapa&position=${position}&moves=Cf`;

test("a fault is explained, and its lines and the graph can be followed", async ({ page }) => {
  await page.goto(`${blundered}&south=Ama`);
  const graph = page.getByRole("slider");
  await graph.press("ArrowDown");
  await expect(graph).toHaveAttribute("aria-valuetext", /^1\. C (Blunder|Mistake|Inaccuracy)/);
  await expect(page.getByRole("status")).toContainText(/\bF\b/);
  await expect(page.getByRole("status")).toContainText(/South’s chances: 100% → \d+%/);
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("C?");
  await expectAccessible(page);
  expect(await downloaded(button(page, "Download OGN"))).toMatch(
    /\[South "Ama"\].*1\. C\?.*Pit F was better.*\(1\. F/s,
  );

  const analysis = page.getByRole("link", { name: "Analyse", exact: true });
  await button(page, "Better line").click();
  await expect(analysis).toHaveAttribute("href", /moves=F$/);
  await button(page, "Back to the game").click();
  await button(page, "What it allows").click();
  await expect(analysis).toHaveAttribute("href", /moves=C$/);
  await graph.press("End");
  await expect(graph).toHaveAttribute("aria-valuenow", "2");
  await graph.click({ position: { x: 3, y: 20 } });
  await expect(graph).toHaveAttribute("aria-valuenow", "0");
});

test("a better line goes to the analysis board as a variation of the whole game", async ({ page }) => {
  const analyseBetterLine = async () => {
    await page.getByRole("slider").press("ArrowDown");
    await button(page, "Better line").click();
    await page.getByRole("link", { name: "Analyse", exact: true }).click();
    await expect(page.getByRole("group", { name: "Variation" }).locator("[aria-current]")).toContainText("1. F");
  };
  const tree = page.getByRole("region", { name: "Moves" });
  await page.goto(blundered);
  await expect(page.getByRole("link", { name: "Analysis", exact: true })).toHaveAttribute("aria-current", "page");
  await analyseBetterLine();
  await expect(tree.getByRole("button")).toHaveText([/C/, /F/, /f/]);

  await button(page, "Delete from here").click();
  await page.getByLabel("Comment").fill("Mine.");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
  expect(await downloaded(button(page, "Download OGN"))).toMatch(/Mine\..*Pit F was better/s);
  await analyseBetterLine();
  await expect(tree).toContainText("Mine.");
});

test("against the computer, the slips on show are the player's", async ({ page }) => {
  await openGame(page, { rules: "abapa", levels: [0, 0] });
  for (const blunder of "AaB") await sow(page, blunder);
  await expect(moveList(page)).toHaveCount(3);
  // No level can be relied on to play these, so South becomes the computer afterwards.
  const id = new URL(page.url()).pathname.replace("/game/", "");
  const stored = await (await page.request.get(`/api/games/${id}`)).json();
  await page.route(`**/api/games/${id}`, (route) => route.fulfill({ json: { ...stored, levels: [1, 0] } }));
  await page.goto(`/review?game=${id}`);
  await button(page, "First slip").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^1\.\.\. a Blunder/);
  await expect(button(page, "Next slip")).toBeDisabled();
  expect(await downloaded(button(page, "Download OGN"))).toMatch(/\[Date "\d.*1\. A\?\?/s);
});

test("a review can be cancelled and started again", async ({ page }) => {
  await page.route("**/api/review", () => {}, { times: 1 });
  const asked = page.waitForRequest("**/api/review");
  await page.goto(blundered);
  await asked;
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await button(page, "Start again").click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a finished game leads to its review, where a fault is tried again", async ({ page }) => {
    await openGame(page, { rules: "abapa", levels: [0, 0], position });
    await sow(page, "C");
    await button(page, "More").click();
    await button(page, "Resign").click();
    await button(page, "South resigns").click();
    await page.getByRole("link", { name: "Review the game" }).click();
    await button(page, "Practise").click();
    await expect(pit(page, "F")).toBeEnabled();
    await expect(page.getByText("Better", { exact: true })).toHaveCount(0);
    await expectFits(page);
    await sow(page, "C");
    await expect(page.getByRole("status")).toContainText("No, not C");
    await button(page, "Show the answer").click();
    await expect(page.getByText("Better", { exact: true })).toBeVisible();
    await button(page, "Try again").click();
    await sow(page, "F");
    await expect(page.getByRole("status")).toContainText("Yes, F is right");
    await expectAccessible(page);
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(() => expectFits(page)).toPass();
  });
});
