export const pick = (list) => list[Math.floor(Math.random() * list.length)];
export const chance = (share) => Math.random() < share;
