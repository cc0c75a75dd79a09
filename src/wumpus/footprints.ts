// The visited rooms are a set of bits, six to a printable character. Such a string is cheap to replace at each new
// room, and stays short in the largest cave.
const BITS = 6;
const ZERO = 48;

export function noFootprints(rooms: number): string {
  return '0'.repeat(Math.floor(rooms / BITS) + 1);
}

export function hasFootprints(footprints: string, room: number): boolean {
  return ((footprints.charCodeAt(Math.floor(room / BITS)) - ZERO) & (1 << (room % BITS))) !== 0;
}

export function withFootprints(footprints: string, room: number): string {
  const at = Math.floor(room / BITS);
  const bits = (footprints.charCodeAt(at) - ZERO) | (1 << (room % BITS));
  return footprints.slice(0, at) + String.fromCharCode(ZERO + bits) + footprints.slice(at + 1);
}
