//! `JitProfileChecks`: each block's likelihoods sum to 1, and its weight is what flows in.

use crate::jit::analysis::{Cfg, weights::HEAVIEST};
use crate::jit::ir::Function;

const TOLERANCE: f64 = 0.01;
/// Weights this small have lost their digits.
const NEGLIGIBLE: f64 = 1e-300;

pub fn check(func: &Function, cfg: &Cfg) -> Result<(), String> {
    for &block in &cfg.order {
        let edges = &func[block].edges;
        if let Some(edge) = edges.iter().find(|edge| !(0.0..=1.0).contains(&edge.likelihood)) {
            return Err(format!("the edge from {block} to {} has likelihood {}", edge.to, edge.likelihood));
        }
        let sum: f64 = edges.iter().map(|edge| edge.likelihood).sum();
        if !edges.is_empty() && (sum - 1.0).abs() > TOLERANCE {
            return Err(format!("the likelihoods of {block} sum to {sum}"));
        }
    }
    for &block in &cfg.order {
        let flows = cfg.preds(block).iter().map(|pred| func[pred.block].flow(pred.edge));
        let inflow = if block == func.entry { 1.0 } else { flows.sum::<f64>().min(HEAVIEST) };
        let weight = func[block].weight;
        if weight.is_nan() || (weight - inflow).abs() > TOLERANCE * weight.max(inflow) + NEGLIGIBLE {
            return Err(format!("{block} has weight {weight}, but {inflow} flows in"));
        }
    }
    Ok(())
}
