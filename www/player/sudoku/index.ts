/** The entry of `masume-sudoku.js`. */

import { register } from "../register.ts";
import styles from "./sudoku.css?bundle";
import { sudokuView } from "./view.ts";

register("sudoku", styles, sudokuView);
