// The bare board, as one SVG image. Being an image, it is drawn once and no move repaints its filters.

import { type Box, type Layout, pitch } from "./geometry";
import { random } from "./random";

const corner = 74;
const dark = "#2a1105";
const light = "#ffd9a0";

function rounded({ x, y, width, height }: Box, grow: number, attributes: string, radius = Math.min(width, height) / 2) {
  const place = `x="${x - width / 2 - grow}" y="${y - height / 2 - grow}"`;
  return `<rect ${place} width="${width + 2 * grow}" height="${height + 2 * grow}" rx="${radius + grow}" ${attributes}/>`;
}

const stop = (offset: number, colour: string, opacity = 1) =>
  `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`;

/** Growth rings cut lengthwise: lines that wander together and part around two knots. */
function grain(length: number, breadth: number): string {
  const next = random(7);
  const knots = [
    { x: 0.27 * length, y: 0.13 * breadth, reach: 120, push: 17 },
    { x: 0.76 * length, y: 0.84 * breadth, reach: 170, push: 22 },
  ];
  let lines = "";
  for (let y = -30; y < breadth + 30; y += 1.5 + 5 * next()) {
    const points: string[] = [];
    for (let x = -10; x < length + 20; x += 12) {
      let bend = 7 * Math.sin(x / 150 + y / 70) + 2 * Math.sin(x / 47 - y / 31);
      for (const knot of knots) {
        const off = y - knot.y;
        bend += knot.push * Math.tanh(off / 9) * Math.exp(-(((x - knot.x) / knot.reach) ** 2) - (off / 75) ** 2);
      }
      points.push(`${x} ${(y + bend).toFixed(1)}`);
    }
    const broad = next() < 0.16;
    const colour = next() < 0.76 ? dark : light;
    const opacity = (broad ? 0.04 + 0.05 * next() : 0.05 + 0.15 * next()).toFixed(2);
    const width = (broad ? 6 + 10 * next() : 0.5 + 1.1 * next()).toFixed(1);
    lines += `<path d="M${points.join(" ")}" stroke="${colour}" stroke-opacity="${opacity}" stroke-width="${width}"/>`;
  }
  return `<g fill="none">${lines}</g>`;
}

/** Chip carving: teeth along both edges, and a lozenge wherever four pits meet. */
function carving(length: number, breadth: number): string {
  const middle = breadth / 2;
  let path = "";
  for (let x = length / 2 - 3.375 * pitch; x < length / 2 + 3.37 * pitch; x += pitch / 8) {
    path += `M${x + 1} 11h10.5l-5.25 8zM${x + 1} ${breadth - 11}h10.5l-5.25 -8z`;
  }
  for (let gap = -2; gap <= 2; gap++) {
    const x = length / 2 + gap * pitch;
    for (const way of [-1, 1]) {
      path += `M${x + way * 1.5} ${middle - 1.5}h${way * 11}l${-way * 11} -13z`;
      path += `M${x + way * 1.5} ${middle + 1.5}h${way * 11}l${-way * 11} 13z`;
      path += `M${x + way * 18} ${middle - 3}l${way * 14} 3l${-way * 14} 3z`;
    }
  }
  return path;
}

/** Light falls from the top left: the near wall is in shade, and the far wall and its lip shine. */
function hollow(bowl: Box, index: number): string {
  const moved = (by: number) => ({ ...bowl, x: bowl.x + by * 0.6, y: bowl.y + by });
  return `${rounded(bowl, 1.2, 'fill="none" stroke="url(#lip)" stroke-width="3.6" filter="url(#soft)"')}
<clipPath id="bowl${index}">${rounded(bowl, 0, "")}</clipPath><g clip-path="url(#bowl${index})">
${rounded(bowl, 0, `fill="${dark}" fill-opacity=".4"`)}<g fill="none" filter="url(#deep)">
${rounded(moved(-4), -3, 'stroke="url(#wall)" stroke-width="17"')}
${rounded(moved(11), 13, 'stroke="#140701" stroke-opacity=".8" stroke-width="30"')}</g>
${rounded(bowl, 0, `fill="none" stroke="${dark}" stroke-opacity=".45" stroke-width="2" filter="url(#soft)"`)}</g>`;
}

function draw({ width, height, upright, places }: Layout): string {
  const [length, breadth] = upright ? [height, width] : [width, height];
  const lengthwise = upright ? 'transform="matrix(0 1 1 0 0 0)"' : "";
  const slab = (grow: number, attributes: string) =>
    rounded({ x: width / 2, y: height / 2, width, height }, grow, attributes, corner);
  const cuts = `<path id="cuts" ${lengthwise} d="${carving(length, breadth)}"/>`;
  const blur = (id: string, by: number) =>
    `<filter id="${id}" x="-30%" y="-30%" width="160%" height="160%"><feGaussianBlur stdDeviation="${by}"/></filter>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><defs>
<linearGradient id="timber" x2="0" y2="1">${stop(0, "#8f5128")}${stop(0.3, "#a3622f")}${stop(0.55, "#96552a")}${stop(0.8, "#8a4a24")}${stop(1, "#7c411f")}</linearGradient>
<linearGradient id="lip" x1=".25" x2=".75" y2="1">${stop(0, dark, 0.55)}${stop(0.45, light, 0.08)}${stop(1, light, 0.7)}</linearGradient>
<linearGradient id="wall" x1=".25" x2=".75" y2="1">${stop(0.4, "#e89c55", 0)}${stop(1, "#f0a862", 0.5)}</linearGradient>
<linearGradient id="edge" x1=".46" x2=".54" y2="1">${stop(0, light, 0.55)}${stop(0.35, dark, 0.2)}${stop(1, dark, 0.85)}</linearGradient>
<radialGradient id="sheen" cx=".35" cy=".25" r=".85">${stop(0, light, 0.14)}${stop(0.55, light, 0)}${stop(1, dark, 0.3)}</radialGradient>
<filter id="pores" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency=".03 .85" numOctaves="2" seed="4"/><feColorMatrix values="0 0 0 0 .03 0 0 0 0 .008 0 0 0 0 0 1.7 0 0 0 -.78"/></filter>
<filter id="figure" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency=".003 .035" numOctaves="2" seed="11"/><feColorMatrix values="0 0 0 0 .06 0 0 0 0 .01 0 0 0 0 0 1.3 0 0 0 -.5"/></filter>
${blur("soft", 0.7)}${blur("bevel", 2)}${blur("deep", 6)}${cuts}<clipPath id="slab">${slab(0, "")}</clipPath></defs>
<g clip-path="url(#slab)"><g ${lengthwise}>
<rect width="${length}" height="${breadth}" fill="url(#timber)"/><rect width="${length}" height="${breadth}" filter="url(#figure)"/>
${grain(length, breadth)}<rect width="${length}" height="${breadth}" filter="url(#pores)" opacity=".75"/></g>
${slab(0, 'fill="url(#sheen)"')}${slab(0, 'fill="none" stroke="url(#edge)" stroke-width="9" filter="url(#bevel)"')}
${slab(0, `fill="none" stroke="${dark}" stroke-opacity=".6" stroke-width="1.5"`)}
<g transform="translate(.5 .9)" opacity=".32">${slab(-8.5, `fill="none" stroke="${light}"`)}<use href="#cuts" fill="${light}"/></g>
${slab(-8.5, `fill="none" stroke="${dark}" stroke-opacity=".6" stroke-width="1.3"`)}<use href="#cuts" fill="#3d1b09" fill-opacity=".85"/>
${places.map((place, index) => hollow(place.bowl, index)).join("")}</g></svg>`;
}

const drawn = new Map<string, string>();

/** The image's address. Turning the board leaves it the same. */
export function woodFor(layout: Layout): string {
  const key = `${layout.width}x${layout.height}`;
  const address = drawn.get(key) ?? `data:image/svg+xml,${encodeURIComponent(draw(layout))}`;
  drawn.set(key, address);
  return address;
}
