const pen = document.createElement("canvas").getContext("2d");

/** A surname, cut short where it is wider than `room` in the page's font of this weight and size. */
export function nameTag(name: string, room: number, font: string): string {
  const surname = name.replace(/^\S+ (\w\. )*/, "");
  if (!pen) return surname;
  pen.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  const letters = [...surname];
  let tag = surname;
  while (pen.measureText(tag).width > room && letters.pop()) tag = `${letters.join("").trimEnd()}…`;
  return tag;
}
