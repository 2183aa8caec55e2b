// The controls that every feature shares.

import "./ui.css";

export { Button } from "./Button.tsx";
export { Dialog, Disclosure, Menu } from "./containers.tsx";
export { Checkbox, Choice, NumberField, Select, TextField } from "./fields.tsx";
export { Icon, type IconName } from "./Icon.tsx";
export { Notice, notify, Toasts } from "./notices.tsx";
