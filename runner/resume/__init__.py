"""Which stored run answers a job, or is where the job goes on."""
