import { serveJobs } from '../../app/job-server.ts';
import { jobs } from '../../app/jobs.ts';

serveJobs(jobs);
