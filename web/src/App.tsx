import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Failed, ownFailure } from "./core/errors.ts";
import { startStudio, StudioContext, type Studio } from "./core/studio.ts";
import { useWork } from "./core/useWork.ts";
import { messages } from "./messages.ts";
import { Home } from "./screens/Home.tsx";
import { Maker } from "./screens/Maker.tsx";
import { Starting } from "./screens/Starting.tsx";
import { place } from "./state/address.ts";
import { recallClass } from "./state/classList.ts";
import { loadPictures } from "./state/pictures.ts";
import { say, words } from "./language.ts";

async function start(): Promise<Studio> {
  try {
    loadPictures();
    // Unpacking the engine holds the page up, so the first screen is drawn before it.
    await new Promise((drawn) => setTimeout(drawn));
    const studio = await startStudio();
    await recallClass(studio.quickEngine);
    return studio;
  } catch (thrown) {
    console.warn(thrown);
    throw new Failed(ownFailure(messages.browser));
  }
}

export function App(): VNode {
  const { value: studio, failure } = useWork(start);
  const here = place.value;
  const thing = here?.thing;

  const title = thing ? say(words.title, { thing: words.things[thing.id].name }) : words.name;
  const { tag } = words.language;
  useEffect(() => {
    document.title = title;
    document.documentElement.lang = tag;
  }, [title, tag]);

  if (!here && !failure) return <Home licences={studio?.description.licenses} />;
  if (!here || !studio) return <Starting failure={failure} />;
  return (
    <StudioContext.Provider value={studio}>
      <Maker key={here.thing.id} place={here} />
    </StudioContext.Provider>
  );
}
