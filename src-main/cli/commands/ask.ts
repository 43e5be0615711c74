import { InputError } from '@shared/basics/input-error'
import { questionOf, QUESTIONS } from '@shared/present/comparing/questions'
import { draftExperiment } from '../../lab/run/experiments'
import { defineCommand, withLab, type CommonFlags } from '../command'
import { runJobs } from '../jobs'
import { printResult } from '../output'
import { experimentText, runDocuments } from '../print-runs'
import { table } from '../terminal/table'
import { presentationText } from '../terminal/presentation'

const IDS = QUESTIONS.map(({ id }) => id)

function list(flags: CommonFlags): void {
  const questions = QUESTIONS.map(({ id, title, blurb }) => ({ id, title, description: blurb }))
  printResult(flags, { questions }, () =>
    table(questions, [
      { key: 'id', title: 'Ask' },
      { key: 'title', title: 'Question' },
    ]),
  )
}

async function answer(typed: string, opener: string[], flags: CommonFlags): Promise<void> {
  const question = questionOf(typed)
  if (opener.length > 0 && !question.asksOpener)
    throw new InputError(`${question.id} takes no opener. Leave it out, or ask my-opener.`)
  await withLab(flags, async (lab) => {
    const drafts = await draftExperiment(lab, {
      ...question.experiment(
        opener.length > 0 ? opener : undefined,
        lab.lists.entries().map(({ id }) => id),
      ),
      question: question.id,
    })
    const jobs = await runJobs(lab, drafts, flags)
    const runs = jobs.map(({ id }) => lab.store.jobs.finished(id, 'run'))
    const answer = question.answer(runs)
    printResult(
      flags,
      () => ({ answer, runs: runDocuments(lab, jobs) }),
      () =>
        question.section
          ? presentationText({ verdict: answer, sections: [question.section(runs)] })
          : experimentText(jobs, answer),
    )
  })
}

export const command = defineCommand(
  'ask',
  'Answer a ready-made question. With none, list them.',
  'ask hard-mode',
  'ask my-opener soare clint',
)
  .argument('[question]', IDS.join(', '))
  .argument('[opener...]', 'your first guesses, for my-opener')
  .action((typed: string | undefined, opener: string[], flags: CommonFlags) =>
    typed === undefined ? list(flags) : answer(typed, opener, flags),
  )
