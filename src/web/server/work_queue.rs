//! Slow work takes turns, so that it leaves threads and memory for children's answers.

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::Semaphore;

use crate::web::Failure;

pub struct WorkQueue(Arc<Semaphore>);

impl WorkQueue {
    pub fn new(at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(at_once)))
    }

    /// Work that has begun keeps its turn until it ends, even if its caller hangs up.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, Failure>> + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = self.0.clone().acquire_owned().await;
        let work = async move {
            let _turn = turn;
            work.await
        };
        // Boxed for the same reason as in `off_thread`.
        let work = tokio::spawn(work.boxed());
        work.await.unwrap_or_else(|_| Err(Failure::broken()))
    }
}
