/** A cell that can be played. While none can, only the grid says so. */
export const FREE_CELL = ".grid[aria-disabled=false] .cell:not([aria-disabled])";
