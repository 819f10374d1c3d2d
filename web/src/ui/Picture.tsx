import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

/** An address for some bytes, which lasts as long as the component. */
export function useBlobUrl(contents: BlobPart, type: string): string {
  const url = useMemo(() => URL.createObjectURL(new Blob([contents], { type })), [contents, type]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

/** An SVG as an image, so that nothing in it can run or touch the page. */
export function Picture({ svg, alt = "" }: { svg: string; alt?: string }): VNode {
  return <img src={useBlobUrl(svg, "image/svg+xml")} alt={alt} draggable={false} />;
}

/** Width over height. */
export function aspectOf(svg: string): number {
  const [, , width = 1, height = 1] =
    /viewBox="([^"]+)"/.exec(svg)?.[1]?.split(" ").map(Number) ?? [];
  return width / height;
}

/** What the SVG of one diagram says that it shows. */
export function descriptionOf(svg: string): string {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  return picture.querySelector("desc")?.textContent.trim() ?? "";
}
