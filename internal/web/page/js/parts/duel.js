// A duel is solved, where a fight of groups is simulated, so their first estimates are made in different ways.

import { state } from "../state.js";

export const isDuel = () => state.sheet.seen.fighters?.length === 2 && !state.sheet.seen.map;
