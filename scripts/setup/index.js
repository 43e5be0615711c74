export { ensureBuild, ensurePackages } from './checkout.js'
export { ensureRuntime, recentNode } from './runtime.js'
export { appArguments, withDisplay } from './system.js'
