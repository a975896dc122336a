//! The connections that may be open at once. No one caller can have them all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::network::caller_at;

pub struct ConnectionSlots {
    most: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by_each: HashMap<IpAddr, usize>,
}

/// It is given back when it is dropped.
pub struct ConnectionSlot(Arc<ConnectionSlots>, IpAddr);

impl ConnectionSlots {
    pub fn new(most: usize) -> Self {
        Self { most, taken: Mutex::default() }
    }

    pub fn take(self: &Arc<Self>, address: IpAddr) -> Option<ConnectionSlot> {
        // A whole school may share one address, and everyone shares a proxy's.
        let share = if address.is_loopback() { self.most } else { self.most * 3 / 4 };
        let caller = caller_at(address);
        let mut taken = self.taken();
        if taken.in_all >= self.most || taken.by_each.get(&caller).is_some_and(|own| *own >= share)
        {
            return None;
        }
        taken.in_all += 1;
        *taken.by_each.entry(caller).or_default() += 1;
        Some(ConnectionSlot(self.clone(), caller))
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        let Self(slots, caller) = self;
        let mut taken = slots.taken();
        taken.in_all -= 1;
        if let Some(own) = taken.by_each.remove(caller).filter(|own| *own > 1) {
            taken.by_each.insert(*caller, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_caller_leaves_room_for_the_others() {
        let slots = Arc::new(ConnectionSlots::new(8));
        let take = |address: String| slots.take(address.parse().unwrap());
        let held: Vec<ConnectionSlot> =
            (0..8).filter_map(|last| take(format!("2001:db8::{last}"))).collect();
        let others: Vec<ConnectionSlot> =
            (0..8).filter_map(|last| take(format!("192.0.2.{last}"))).collect();
        assert_eq!((held.len(), others.len()), (6, 2));
        drop((held, others));
        assert!(slots.taken().by_each.is_empty());
    }
}
