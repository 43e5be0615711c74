import { Command, CommanderError } from 'commander'
import { toFailure, type Failure } from '@shared/basics/input-error'
import { version } from '../../package.json'
import { EXIT, exit, tell } from './output'

/** Each file in commands/ is one command, named after it. Only the one that was asked for is loaded. */
const COMMANDS = import.meta.glob<{ command: Command }>('./commands/*.ts')

function throwOnError(command: Command): void {
  command.exitOverride().configureOutput({ outputError: (text) => tell(text.replace(/^error: /, '').trim()) })
  command.commands.forEach(throwOnError)
}

/** A remedy ends its message's last sentence, as a flag or a command. */
function withRemedy({ message, remedy }: Failure): string {
  if (!remedy) return message
  const flag = ['--' + remedy.setting?.replace(/[A-Z]/g, '-$&').toLowerCase(), remedy.value].join(' ').trim()
  return `${message.slice(0, -1)} with ${remedy.command ? `"guesswork ${remedy.command}"` : flag}.`
}

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, and that is no fault.
  process.stdout.on('error', () => process.exit(EXIT.done))
  const program = new Command('guesswork').version(version)
  try {
    const asked = COMMANDS[`./commands/${args[0]}.ts`]
    for (const load of asked ? [asked] : Object.values(COMMANDS)) program.addCommand((await load()).command)
    if (!asked || args.includes('--help') || args.includes('-h')) (await import('./help')).introduce(program)
    throwOnError(program)
    await program.parseAsync(args, { from: 'user' })
    exit(Number(process.exitCode ?? EXIT.done))
  } catch (error) {
    if (error instanceof CommanderError) return exit(error.exitCode === 0 ? EXIT.done : EXIT.badInput)
    const failure = toFailure(error)
    tell(withRemedy(failure))
    exit(failure.badInput ? EXIT.badInput : EXIT.failed)
  }
}
