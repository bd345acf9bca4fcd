import { remembered } from "../settings";

/** The name that this browser last played under. */
export const playerName = remembered("oware.name.v1", { name: "" });
