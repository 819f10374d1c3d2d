import type { Option } from "../core/contract.ts";
import type { OptionWords } from "../words.ts";

/** What every control is given. */
export interface ControlProps {
  option: Option;
  said: OptionWords;
  values: string[];
  onChange: (values: string[]) => void;
  /** The id that the field's label points to. */
  id: string;
  describedBy: string;
  isInvalid: boolean;
}
