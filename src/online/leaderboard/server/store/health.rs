//! Tests whether the database can store a run.

use std::sync::atomic::Ordering;

use sqlx::query;

use super::Store;

/// More than the pages of tables and indexes that one run changes.
const ROW_BYTES: usize = 128 << 10;

impl Store {
    pub async fn ping(&self) -> sqlx::Result<()> {
        query("SELECT latest FROM turns").fetch_one(&self.pool).await.map(drop)
    }

    /// Commits a small write. A small write may fit on a disk where a run does not, so after a run
    /// has failed, the write is as large as that run until one succeeds.
    pub async fn test_writing(&self) -> sqlx::Result<()> {
        let _pen = self.pen.lock().await;
        let failed_bytes = self.failed_write_bytes.load(Ordering::Relaxed);
        if failed_bytes > 0 {
            // Random bytes, because PostgreSQL compresses what it can.
            let mut bytes = vec![0; failed_bytes + ROW_BYTES];
            getrandom::fill(&mut bytes)
                .map_err(|error| std::io::Error::other(error.to_string()))?;
            let insert = query("INSERT INTO write_tests (bytes) VALUES ($1)");
            insert.bind(bytes).execute(&self.pool).await?;
        }
        let (mut writing, _) = self.take_turn().await?;
        query("DELETE FROM write_tests").execute(&mut *writing).await?;
        writing.commit().await?;
        self.failed_write_bytes.store(0, Ordering::Relaxed);
        Ok(())
    }
}
