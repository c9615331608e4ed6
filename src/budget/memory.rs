//! A budget of bytes held in memory, with a share for each payer and each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{BudgetScope, Exhausted, Payer};

const MIB: usize = 1 << 20;
const PLAYER_SHARE: usize = 4 * MIB;
const ADDRESS_SHARE: usize = 8 * MIB;
const APP_SHARE: usize = 16 * MIB;
/// Every share shrinks to this size once half of the budget is in use, so that a few callers cannot take it all.
const BUSY_SHARE: usize = MIB / 2;

pub struct MemoryBudget {
    name: &'static str,
    total: usize,
    limits_shares: bool,
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    total: usize,
    by_payer: HashMap<Payer, usize>,
}

/// Bytes that count against a budget until this is dropped.
pub struct Allocation {
    budget: Arc<MemoryBudget>,
    scope: BudgetScope,
    bytes: usize,
}

impl MemoryBudget {
    /// `total_mib` is enforced even when the shares are not.
    pub fn new(name: &'static str, total_mib: usize, limits_shares: bool) -> Arc<Self> {
        Arc::new(Self { name, total: total_mib * MIB, limits_shares, used: Mutex::default() })
    }

    /// An empty allocation for the current payer.
    pub fn allocation(self: &Arc<Self>) -> Allocation {
        Allocation { budget: self.clone(), scope: BudgetScope::current(), bytes: 0 }
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Allocation {
    /// Adds `bytes`. Only the payer's other allocations count against the share, so a single allocation may exceed it.
    pub fn grow(&mut self, bytes: usize) -> Result<(), Exhausted> {
        let MemoryBudget { name, total, limits_shares, .. } = *self.budget;
        let mut used = self.budget.used();
        let is_busy = used.total - self.bytes >= total / 2;
        let is_used_up = |(payer, share)| {
            let others = used.by_payer.get(&payer).map_or(0, |held| held - self.bytes);
            others >= if is_busy { BUSY_SHARE } else { share }
        };
        if limits_shares && self.shares().any(is_used_up) {
            return Err(Exhausted::Share(name));
        }
        if used.total + bytes > total {
            return Err(Exhausted::Server(name));
        }
        used.total += bytes;
        self.shares().for_each(|(payer, _)| *used.by_payer.entry(payer).or_default() += bytes);
        self.bytes += bytes;
        Ok(())
    }

    /// The payers that this allocation counts against, each with its limit. A player's IP address counts too, because
    /// guest accounts are free to create.
    fn shares(&self) -> impl Iterator<Item = (Payer, usize)> {
        let BudgetScope { payer, address, .. } = self.scope;
        let shares = match payer {
            Payer::Player { .. } => {
                [Some((payer, PLAYER_SHARE)), address.map(|ip| (Payer::Address(ip), ADDRESS_SHARE))]
            }
            Payer::Address(_) => [Some((payer, ADDRESS_SHARE)), None],
            Payer::App(_) | Payer::Worker(_) => [Some((payer, APP_SHARE)), None],
        };
        shares.into_iter().flatten()
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if self.bytes == 0 {
            return;
        }
        let mut used = self.budget.used();
        used.total -= self.bytes;
        for (payer, _) in self.shares() {
            if let Some(held) = used.by_payer.remove(&payer).filter(|&held| held > self.bytes) {
                used.by_payer.insert(payer, held - self.bytes);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use uuid::Uuid;

    use super::*;

    async fn take(budget: &Arc<MemoryBudget>, player: u128, host: u8, mib: usize) -> Result<Allocation, Exhausted> {
        let payer = Payer::Player { id: Uuid::from_u128(player), app_id: None };
        let scope = BudgetScope::request(payer, Ipv4Addr::new(192, 0, 2, host).into());
        let mut allocation = scope.enter(async { budget.allocation() }).await;
        (0..mib).try_for_each(|_| allocation.grow(MIB)).map(|()| allocation)
    }

    #[tokio::test]
    async fn players_addresses_and_the_server_each_have_a_limit() {
        let budget = MemoryBudget::new("bytes", 96, true);
        let large = take(&budget, 1, 1, 64).await.unwrap();
        assert_eq!(take(&budget, 1, 2, 1).await.err(), Some(Exhausted::Share("bytes")));
        assert_eq!(take(&budget, 2, 1, 1).await.err(), Some(Exhausted::Share("bytes")));
        let other = take(&budget, 3, 2, 32).await.unwrap();
        assert_eq!(take(&budget, 4, 3, 1).await.err(), Some(Exhausted::Server("bytes")));

        drop((large, other));
        let used = budget.used();
        assert!(used.total == 0 && used.by_payer.is_empty());
    }
}
