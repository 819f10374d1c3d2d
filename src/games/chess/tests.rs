use crate::games::testing::Case;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
const ENDGAME: &str = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -";
const PROMOTIONS: &str = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -";

fn at(position: &str) -> Case {
    Case::of("chess").at(position)
}

// The counts are those at albert.nu/programs/sharper/perft.htm and chessprogramming.net.
#[test]
fn move_counts() {
    Case::of("chess").assert_perft(&[20, 400, 8902, 197_281]);
    at(KIWIPETE).assert_perft(&[48, 2039, 97_862]);
    at(ENDGAME).assert_perft(&[14, 191, 2812, 43_238]);
    at(PROMOTIONS).assert_perft(&[6, 264, 9467, 422_333]);
}

#[test]
#[ignore = "slow: a thousand million games"]
fn deep_counts() {
    Case::of("chess").assert_perft_from(5, &[4_865_609, 119_060_324]);
    at(KIWIPETE).assert_perft_from(4, &[4_085_603, 193_690_690]);
    at(ENDGAME).assert_perft_from(7, &[178_633_661]);
    at(PROMOTIONS).assert_perft_from(6, &[706_045_033]);
}

/// Morphy's game at the Paris opera, 1858.
const OPERA_GAME: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 \
    Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

#[test]
fn moves_are_printed_in_san_which_reads_back() {
    let start = Case::of("chess");
    let mut record = start.record();
    for published in OPERA_GAME.split_whitespace() {
        assert_eq!(record.printed(published).unwrap(), published);
        record.make_move(published).unwrap();
    }
    for case in [KIWIPETE, ENDGAME, PROMOTIONS].map(at) {
        for (_, after) in case.record().branches() {
            for (legal, _) in after.branches() {
                let position = at(&after.notation());
                let printed = after.printed(&legal.text).unwrap();
                assert_eq!(position.record().make_move(&printed).unwrap(), legal);
            }
        }
    }
}

#[test]
fn san_and_uci_are_read() {
    Case::of("chess").play(OPERA_GAME).assert_winner("white");
    Case::of("chess")
        .play("f2f3 e7e5 g2g4 d8h4")
        .assert_winner("black");
    let pawn_or_bishop = at("4k3/8/8/8/8/2n5/1P1B4/4K3");
    pawn_or_bishop
        .play("bxc3")
        .assert_position("4k3/8/8/8/8/2P5/3B4/4K3 b");
    pawn_or_bishop
        .play("Bxc3")
        .assert_position("4k3/8/8/8/8/2B5/1P6/4K3 b");
    let two_rooks = at("4k3/8/8/8/8/8/4K3/R6R");
    assert!(two_rooks.record().make_move("Rd1").is_err());
    two_rooks
        .play("Rhd1")
        .assert_position("4k3/8/8/8/8/8/4K3/R2R4 b");
}

#[test]
fn castling_moves_the_rook_and_never_crosses_check() {
    let case = at("3rk3/8/8/8/8/8/8/R3K2R w KQ");
    case.play("e1-g1")
        .assert_position("3rk3/8/8/8/8/8/8/R4RK1 b");
    case.assert_illegal("e1-c1");
    case.play("h1-h2 e8-e7 h2-h1 e7-e8").assert_illegal("e1-g1");
}

#[test]
fn en_passant_lasts_one_turn() {
    let case = at("4k3/3p4/8/4P3/8/8/8/4K3 b").play("d7-d5");
    assert_eq!(case.record().notation(), "4k3/8/8/3pP3/8/8/8/4K3 w - d6");
    case.play("e5xd6")
        .assert_position("4k3/8/3P4/8/8/8/8/4K3 b");
    case.play("e1-e2 e8-e7").assert_illegal("e5xd6");
}

#[test]
fn a_pawn_must_become_one_of_four_pieces() {
    let case = at("8/P7/8/8/8/1q6/8/K6k");
    case.assert_moves("a7-a8=Q a7-a8=R a7-a8=B a7-a8=N");
    case.play("a8=N").assert_position("N7/8/8/8/8/1q6/8/K6k b");
    case.play("a7a8r").assert_position("R7/8/8/8/8/1q6/8/K6k b");
}

#[test]
fn stalemate_and_too_few_men_are_draws() {
    at("k7/2Q5/8/8/8/8/8/K7 b").assert_draw();
    for dead in ["K7", "K6N", "K1B1b3"] {
        at(&format!("k7/8/8/8/8/8/8/{dead} b")).assert_draw();
    }
    for alive in ["K5NN", "K1Bb4", "K1B4n"] {
        at(&format!("k7/8/8/8/8/8/8/{alive} b")).assert_turn("black");
    }
}

#[test]
fn repetition_counts_rights_but_not_an_idle_double_step() {
    let knights = "Nf6 Nf3 Ng8 Ng1 ".repeat(2);
    Case::of("chess").play("e4").play(&knights).assert_draw();
    let kings = "Ke2 Ke7 Ke1 Ke8 ".repeat(2);
    Case::of("chess")
        .play("e4 e5")
        .play(&kings)
        .assert_turn("white");
}

#[test]
fn impossible_positions_are_refused() {
    let case = Case::of("chess");
    case.assert_refuses("e1=w", "is not FEN");
    case.assert_refuses("4k3/8/8/8/8/7/8/4K3", "row 3 has 7 squares");
    case.assert_refuses("4k3/8/8/8/8/8/8/4K2P", "pawn cannot stand on h1");
    case.assert_refuses("8/8/8/8/8/8/8/4K3", "Black (k) has 0");
    case.assert_refuses("8/8/8/8/8/8/4k3/4K3", "e1 and e2 may not touch");
    case.assert_refuses("4k3/8/8/8/8/8/8/3K3R w K", "the king on e1");
    case.assert_refuses("4k3/8/8/8/8/8/8/4K3 w - d6", "over d6");
    case.assert_refuses("4k3/4R3/8/8/8/8/8/4K3 w", "may not be in check");
    case.assert_refuses("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", "leave out '2'");
}
