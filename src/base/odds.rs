//! Turns what the experts have learned into chances.

/// In thousandths, from log-odds in 256ths.
pub fn chance(log_odds: i32) -> u16 {
    /// At every half from 0 on.
    const KNOTS: [u16; 16] = [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 998, 999, 999];
    let distance = log_odds.unsigned_abs().min(15 * 128 - 1) as u16;
    let knot = usize::from(distance / 128);
    let of_the_favourite = KNOTS[knot] + (KNOTS[knot + 1] - KNOTS[knot]) * (distance % 128) / 128;
    if log_odds < 0 { 1000 - of_the_favourite } else { of_the_favourite }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_the_logistic_function() {
        for log_odds in -3000..3000 {
            let exact = 1000.0 / (1.0 + (-f64::from(log_odds) / 256.0).exp());
            assert!((f64::from(super::chance(log_odds)) - exact).abs() < 4.5, "{log_odds}");
        }
    }
}
