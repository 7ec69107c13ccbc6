export const killerExample = "";
