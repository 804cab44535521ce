// The sound of a turn arriving: two soft notes on something like a vibraphone.
const RATE = 22050;
const SECONDS = 0.7;
const NOTES = [
  { hertz: 587.33, start: 0 },
  { hertz: 880, start: 0.13 },
];

function strike(hertz: number, time: number): number {
  if (time < 0) return 0;
  const phase = 2 * Math.PI * hertz * time;
  const attack = Math.min(1, time / 0.006);
  return attack * (Math.sin(phase) * Math.exp(-7 * time) + 0.15 * Math.sin(4 * phase) * Math.exp(-30 * time));
}

/** A mono 16-bit WAV file. */
export function turnCue(): Buffer {
  const samples = Math.round(RATE * SECONDS);
  const file = Buffer.alloc(44 + samples * 2);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // Length of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a sample
  file.writeUInt16LE(16, 34); // Bits a sample
  file.write("data", 36);
  file.writeUInt32LE(samples * 2, 40);
  for (let index = 0; index < samples; index++) {
    const time = index / RATE;
    const fade = Math.min(1, (SECONDS - time) / 0.1);
    const level = NOTES.reduce((sum, note) => sum + strike(note.hertz, time - note.start), 0);
    file.writeInt16LE(Math.round(level * fade * 0.18 * 32767), 44 + index * 2);
  }
  return file;
}
