declare module 'css-has-pseudo/browser' {
  export default function apply(document: Document): void;
}
