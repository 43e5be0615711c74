import { startThreadEarly } from './threads'

startThreadEarly()
void import('./program').then(({ main }) => main(process.argv.slice(2)))
