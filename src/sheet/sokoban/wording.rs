//! The fixed words of a Sokoban sheet.

use crate::text::Language;

pub struct Wording {
    pub title: &'static str,
    pub task: &'static str,
    /// Comes before the fewest pushes.
    pub pushes: &'static str,
    /// The heading of the solutions, and how to read them.
    pub solutions: &'static str,
    pub legend: &'static str,
    pub unknown: &'static str,
}

impl Wording {
    pub fn of(language: Language) -> Self {
        match language {
            Language::Ja => Self {
                title: "倉庫番",
                task: "人を上下左右に動かして、すべての箱を丸印まで押して運びましょう。箱は1つずつしか押せず、引くことはできません。",
                pushes: "最少の押す回数：",
                solutions: "押す順番",
                legend: "「A→2」は、箱Aを右へ2マス押すという意味です。",
                unknown: "解答は見つかっていません。",
            },
            Language::En => Self {
                title: "Sokoban",
                task: "Walk up, down, left and right, and push every box onto a ring. You can push only one box at a time, and never pull.",
                pushes: "Fewest pushes: ",
                solutions: "Pushes, in order",
                legend: "A→2 means: push box A two squares to the right.",
                unknown: "No solution is known.",
            },
            Language::De => Self {
                title: "Sokoban",
                task: "Gehe nach oben, unten, links und rechts und schiebe jede Kiste auf einen Ring. Du kannst nur eine Kiste auf einmal schieben und nie ziehen.",
                pushes: "Wenigste Schübe: ",
                solutions: "Schübe der Reihe nach",
                legend: "A→2 heißt: Schiebe Kiste A zwei Felder nach rechts.",
                unknown: "Es ist keine Lösung bekannt.",
            },
            Language::Fr => Self {
                title: "Sokoban",
                task: "Déplacez-vous en haut, en bas, à gauche et à droite, et poussez chaque caisse sur un anneau. On ne pousse qu’une caisse à la fois, sans jamais tirer.",
                pushes: "Poussées minimum\u{a0}: ",
                solutions: "Poussées, dans l’ordre",
                legend: "A→2 signifie\u{a0}: poussez la caisse A de deux cases vers la droite.",
                unknown: "Aucune solution n’est connue.",
            },
            Language::Es => Self {
                title: "Sokoban",
                task: "Muévete arriba, abajo, a la izquierda y a la derecha, y empuja cada caja hasta un aro. Solo puedes empujar una caja a la vez, y nunca tirar.",
                pushes: "Empujes mínimos: ",
                solutions: "Empujes, en orden",
                legend: "A→2 significa: empuja la caja A dos casillas a la derecha.",
                unknown: "No se conoce ninguna solución.",
            },
        }
    }
}
