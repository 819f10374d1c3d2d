import "./home.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import signalsLicence from "../../node_modules/@preact/signals/LICENSE?raw";
import brotliLicence from "../../node_modules/brotli-dec-wasm/LICENSE-MIT.txt?raw";
import preactLicence from "../../node_modules/preact/LICENSE?raw";
import { pictures } from "../state/pictures.ts";
import { THINGS, type Thing } from "../things.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import mark from "../ui/mark.svg";
import { aspectOf, Picture } from "../ui/Picture.tsx";
import { language, words } from "../language.ts";

const OWN_LICENCES = `Preact\n\n${preactLicence}\nPreact Signals\n\n${signalsLicence}\nbrotli-dec-wasm\n\n${brotliLicence}`;

export function Home({ licences }: { licences: string | undefined }): VNode {
  const [showsLicences, setShowsLicences] = useState(false);
  return (
    <div class="home">
      <header class="hero">
        <div class="hero-words">
          <div class="hero-top">
            <p class="brand">
              <img src={mark} alt="" />
              <span>{words.name}</span>
            </p>
            <LanguageSwitch />
          </div>
          <h1>{words.home.question}</h1>
          <p class="hero-promise">
            <strong>{words.home.kicker}</strong>
            {words.home.promise}
          </p>
        </div>
      </header>
      <main>
        <ul class="things">
          {THINGS.map((thing) => (
            <ThingCard key={thing.id} thing={thing} />
          ))}
        </ul>
      </main>
      <footer>
        <p>
          {words.home.foot} {language.value !== "en" && words.home.translated}
        </p>
        <Button look="plain" label={words.home.licences} onClick={() => setShowsLicences(true)} />
      </footer>
      {showsLicences && (
        <Dialog title={words.home.licences} onClose={() => setShowsLicences(false)}>
          <pre lang="en" class="licences" tabIndex={0}>
            {`${licences ?? ""}\n\n${OWN_LICENCES}`}
          </pre>
        </Dialog>
      )}
    </div>
  );
}

function ThingCard({ thing }: { thing: Thing }): VNode {
  const { name, about } = words.things[thing.id];
  const drawn = pictures.value?.things[thing.id];
  const own = drawn?.[language.value];
  return (
    <li>
      <a class="thing" href={`#${thing.id}`}>
        <span class="thing-pages">
          {(own ?? drawn?.en)?.map((svg, i) => (
            <span key={i} class={aspectOf(svg) > 0.9 ? "leaf leaf-wide" : "leaf"}>
              <Picture svg={svg} />
            </span>
          ))}
          {drawn && !own && <span class="thing-language">{words.home.inEnglish}</span>}
          {!thing.picture && <Icon name="upload" />}
        </span>
        <h2>{name}</h2>
        <p>{about}</p>
      </a>
    </li>
  );
}
