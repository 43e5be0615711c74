import { useCodeCache } from '../worker/code-cache'
import { standardFunctions } from '../worker/old-node'
import { startThreadEarly } from './threads'

const WITHOUT_WORKERS = ['score', 'help', '--help', '-h', '--version', '-V']
/** These have work for two at once, however short. */
const WITH_TWO = ['optimal', 'review']
const args = process.argv.slice(2)

if (!WITHOUT_WORKERS.includes(args[0])) startThreadEarly()
if (WITH_TWO.includes(args[0])) startThreadEarly()
useCodeCache()
void standardFunctions()
  .then(() => import('./program'))
  .then(({ main }) => main(args))
