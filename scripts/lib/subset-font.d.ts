declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { noHinting?: boolean },
  ): Promise<Buffer>;
}
