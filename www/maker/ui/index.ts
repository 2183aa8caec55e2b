// The controls that every feature shares.

import "./ui.css";

export { Button } from "./Button.tsx";
export { Dialog, Disclosure, Menu } from "./containers.tsx";
export { Checkbox, Choice, NumberField, Select, TextField } from "./fields.tsx";
export { Icon } from "./Icon.tsx";
export { LanguageSwitch } from "./LanguageSwitch.tsx";
export { Crashed, describeCrash, Notice, notify, Toasts } from "./notices.tsx";
