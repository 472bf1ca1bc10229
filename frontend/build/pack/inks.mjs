// The few colours that the pack is printed in.

export const INK = "#2a201b";
export const PAPER = "#fffaf0";
export const SKIN = "#f6cfa6";
export const BARK = "#a9682c";
export const WOOD = "#8a5428";
export const GOLD = "#f0b93a";
export const BRIGHT_GOLD = "#f9c83c";
export const PALE_GOLD = "#fbe18e";
export const OCHRE = "#c9821c";
export const RED = "#c5302a";
export const WINE = "#8c1f2b";
export const BLUE = "#27659a";
export const SKY = "#8fc0dc";
export const GREEN = "#2f7d4a";
export const LEAF = "#8ab648";
export const STONE = "#e6cf9f";
export const GRAPE = "#6d3a78";
