/** A game's result as players write it. */
export const resultMarks = { south: "1–0", draw: "½–½", north: "0–1", open: "…" };
