import { needsFramework, testSamples, written } from '../samples';

testSamples(written('ts').filter(needsFramework), 'test/front-ends/.samples');
