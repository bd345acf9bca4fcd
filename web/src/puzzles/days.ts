/** The player's date so many days from now, as in 2027-03-01. */
export function dayIn(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

export const today = () => dayIn(0);
