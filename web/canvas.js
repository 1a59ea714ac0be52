// The element that the game draws on.

import { byId } from "./dom.js";

export const canvas = byId("screen", HTMLCanvasElement);
